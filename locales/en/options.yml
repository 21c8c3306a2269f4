title: Settings
pages:
  models: Models
  safety: Safety
  workflows: Workflows
  knowledge: Notes and tools
  connection: External agents
  activity: Activity
  data: Backup
