title: 连接
about: MCP 客户端和命令行通过一个小程序（本机主机）连接此浏览器。侧边栏不需要它。
retry: 重新检查
connecting: 正在连接本机主机…
connected: '已连接，名称为“{name}”（本机主机 {version}）。'
mcp: 在 MCP 客户端中使用此命令：
notInstalled: 尚未为此浏览器安装本机主机。
forbidden: 本机主机注册给了此扩展程序的另一个副本。
run: 请在终端中运行：
thenRun: 然后运行：
hostOld: 本机主机（{version}）版本过旧，无法与此扩展程序配合。请更新 tabwright 软件包。
extensionOld: 此扩展程序版本过旧，无法与本机主机（{version}）配合。请在 chrome://extensions 更新。
blockedByPolicy: 贵组织的浏览器政策禁止使用本机主机。请让管理员允许 dev.tabwright.host。
failed: '本机主机已安装，但无法保持运行：{detail}'
findCause: 要查找原因，请运行：
name: 浏览器名称
nameHint: 智能体按名称在你的多个浏览器和个人资料之间选择，例如“work”。
