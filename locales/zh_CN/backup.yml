title: 备份与恢复
about: 把对话、附件、工作流、定时任务、网站笔记和设置存成一个文件。不包含 API 密钥和机密。
save: 保存备份
choose: 从文件恢复
confirm: 恢复 {date} 的备份？
holds: 对话 {chats} 个，工作流 {workflows} 个，网站笔记 {siteNotes} 条。已有的内容保持不变，定时任务恢复后处于暂停状态。
settings: 同时替换我的设置
settingsHint: 包括模型、MCP 服务器、询问方式和始终允许的网站。请只对你自己的备份这样做。
restore: 恢复
restored: 已恢复对话 {chats} 个、工作流 {workflows} 个、网站笔记 {siteNotes} 条；另有 {kept} 项原本就在。
notOne: 该文件不是 Tabwright 的备份。
tooNew: 该备份来自更新版本的 Tabwright，请先升级。
damaged: 该备份的第 {line} 行已损坏。
cutShort: 该备份不完整，缺少结尾。
unchanged: 没有做任何更改。
