title: 历史记录
search: 搜索对话
today: 今天
yesterday: 昨天
empty: 你的对话会保存在这里。
noMatch: 没有包含这些词的对话。
more: 显示更多
actions: “{title}”的操作
rename: 重命名
name: 对话名称
export: 导出为 Markdown
