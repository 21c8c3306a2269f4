title: 设置
pages:
  models: 模型
  safety: 安全
  workflows: 工作流
  knowledge: 笔记与工具
  connection: 外部智能体
  activity: 活动记录
  data: 备份
