title: 对话内容
you: 你说：
queued: 智能体完成当前步骤后会读到这条消息
plan: 计划
question: 有个问题要问你
handOver:
  title: 轮到你了
  done: 我已完成，请继续
  show: 查看标签页
note:
  title: 要为 {site} 记下这条笔记吗？
  save: 保存笔记
  dismiss: 不用了
  saved: 已为 {site} 保存笔记。
ending:
  step_budget: 已达到单条消息的步数上限，已暂停。
  token_budget: 已达到单条消息的 token 上限，已暂停。
  stopped: 已停止。
  interrupted: 任务在完成之前被中断。
  blocked: 同一件事连续失败三次，已停止。你可以给些提示，或者重试。
  no_progress: 一直在重复而没有进展，已停止。你可以给些提示，或者重试。
  unconfirmed: 最后一个操作失败或未得到确认，请自行核对结果。
continue: 继续
retry: 重试
modelSettings: 模型设置
serverDown: 无法连接 {name}，本次不会使用它的工具。
earlier: 显示更早的消息
latest: 跳到最新
showTab: 查看正在操作的标签页
working: 正在处理
waiting: 等你回应
retrying: '{time}后重试。'
tokens: '{count} token'
tokenDetail: 自你上一条消息起：输入 {input} token（缓存 {cached}），输出 {output}
