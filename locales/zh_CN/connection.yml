title: 连接
about: MCP 客户端和命令行通过一个小程序（本机连接程序）连接此浏览器。侧边栏不需要它。
retry: 重新检查
connecting: 正在连接本机连接程序…
connected: '已连接，名称为“{name}”（本机连接程序 {version}）。'
mcp: 在 MCP 客户端中使用此命令：
notInstalled: 尚未为此浏览器安装本机连接程序。
forbidden: 本机连接程序注册给了此扩展程序的另一个副本。
run: 请在终端中运行：
thenRun: 然后运行：
hostOld: 本机连接程序（{version}）版本过旧，无法与此扩展程序配合。请更新 tabwright 软件包。
extensionOld: 此扩展程序版本过旧，无法与本机连接程序（{version}）配合。请在 chrome://extensions 更新。
blockedByPolicy: 贵组织的浏览器政策禁止使用本机连接程序。请让管理员允许 dev.tabwright.host。
failed: '本机连接程序已安装，但无法保持运行：{detail}'
findCause: 要查找原因，请运行：
name: 浏览器名称
nameHint: 智能体按名称在你的多个浏览器和个人资料之间选择，例如“work”。
