notes:
  title: 网站笔记
  about: 模型进入某个网站时会看到的提示。你可以自己写，也可以保存它在任务结束后建议的笔记。
  add: 添加笔记
  site: 网站
  text: 笔记
  badSite: 这不是网站地址。请写成 shop.example.com 这样的形式。
  exists: '{site} 已有笔记，请直接编辑。'
  tooLong: 笔记最多 {limit} 个字符。
servers:
  title: MCP 服务器
  about: 邮件、网页搜索之类的工具。智能体会优先使用它们，而不是在网站上逐步点击。
  add: 添加服务器
  name: 名称
  url: 地址
  urlHint: Streamable HTTP 端点。
  token: Bearer 令牌（如需要）
  connect: 测试并添加
  added: 已添加，包含这些工具：{tools}
  exists: 已有相同名称或地址的服务器。
  failed: 连接失败。请检查地址和令牌。
