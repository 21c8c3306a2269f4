newChat: 新对话
back: 返回对话
source:
  panel: 对话
  external: 外部智能体
  schedule: 定时任务
welcome:
  title: 有什么要办的？
  text: Tabwright 在你的标签页里阅读、点击和输入。每一步都看得见，随时可以停止。
  model: 模型：{model}
firstRun:
  title: 先选择一个模型
  text: 密钥只保存在这个浏览器里，只会发给你选择的服务商。
  noModel: 以下功能无需模型
ideas:
  summarise:
    label: 总结这个页面
    text: 用几个要点总结这个页面。
  form:
    label: 填写表单
    text: 用下面的内容填写这个表单，先不要提交：
  research:
    label: 调研并比较
    text: 在几个网站上调研下面的问题，并用表格比较结果：
otherRuns: 此浏览器中的其他任务
stopNamed: 停止 {name}
tools: 工具
