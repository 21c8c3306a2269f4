title: 活动日志
about: 所有智能体最近的 {count} 次操作。输入和读到的内容不会记录。
search: 按网站、智能体或操作搜索
export: 导出
clear: 清空
more: 显示更多
none: 没有记录。
approved: 经你允许
by:
  panel: 对话“{label}”
  external: 智能体“{label}”
  schedule: 定时任务“{label}”
outcome:
  ok: 完成
  declined: 未获允许
  blocked: 已拦截
  cancelled: 已停止
  failed: 失败
