allow: 允许
allowAgain: 在本次对话中允许
allowRun: 全部允许
decline: 不允许
unsaved: 有未保存的输入
moreWaiting: 还有 {count} 项在等待
nothingWaiting: 没有需要确认的事项。
askedBy:
  panel: 对话“{label}”请求确认
  external: 智能体“{label}”请求确认
  schedule: 定时任务“{label}”请求确认
party:
  file: 附件 {name}
  tool: MCP 服务器 {name}
  files: 该智能体可读取的文件
  tabs: 你的标签页列表
  selection: 你选中的文字
  clipboard: 你的剪贴板
  preview: 预览的页面
  frame: 来源不明的内嵌页面
notice:
  title: 开始之前
  abuse: 有些网站把自动化操作视为滥用，可能弹出验证码、限制访问或封禁账号。
  mislead: 网页可能误导模型。Tabwright 会在有风险的步骤前询问你，请看清再确认。
  provider: 它读到的网页内容会发送给你选择的模型服务商或智能体。
  accept: 我知道了
pair:
  title: 允许“{label}”使用此浏览器？
  about: 这个名称由本机或连接到本机的某个程序自行提供。请只在你刚启动它时配对。它可以查看和整理你的标签页，读取网站前会先询问。
  accept: 配对
consent:
  title: 在 {site} 上操作？
  titleMany: 在这些网站上操作？
  about: 本次对话中，智能体可以用你的身份在那里阅读、点击和输入。付款或删除前仍会询问。
  scripts: 运行脚本时也不再询问
  always: 在所有对话中始终允许
visit:
  readTitle: 打开 {site}？
  actTitle: 在 {site} 上操作？
  about: 它不在本次对话的网站之内，而且是私密的：你似乎已登录，或它位于你的内网，或它开在你自己的标签页里。
  read: 允许阅读
  act: 允许阅读和操作
  always: 在所有对话中始终如此
send:
  title: 发送到 {site}？
  about: 智能体已读过{sources}。允许后，它现在和本次对话的后续都可以把其中任何内容发送过去。
script:
  title: 在 {site} 上运行脚本？
  about: 脚本可以读取那里的任何内容，并发送到任何地方。
pay:
  title: 在 {site} 上付款？
  about: 这一步看起来会花钱。
destroy:
  title: 在 {site} 上删除或取消？
  about: 这一步可能无法撤销。
secret:
  title: 在 {site} 上明文输入机密？
  about: “{field}”不是密码或银行卡输入框，机密“{name}”可能被看到或公开。
close:
  title: 关闭你的这些标签页？
leave:
  title: 离开此页面并丢弃你输入的内容？
action:
  title: 在 {site} 上执行这一步？
run:
  batch: 这个批处理
  once: 将运行以下步骤，只询问你这一次。
  rows: 将对 {count} 行逐行运行以下步骤，只询问你这一次。
mode:
  title: 何时询问
  guarded: 必要时询问
  guardedAbout: 每次对话确认一次网站；之后在进入其他私密网站、传出内容、运行脚本、付款和删除前询问。
  once: 只问一次
  onceAbout: 只在对话开始时询问。此后，误导模型的网页可以使用任何网站、付款和删除。
  every: 每步都询问
  everyAbout: 每次点击、按键、输入和打开新地址前也询问。
  about: 无论哪种模式，浏览器内部页面和已屏蔽的网站都无法访问，机密始终被遮盖。
none: 暂无。
badSite: “{text}”不是网站地址。请写成 shop.example.com 这样。
grants:
  title: 始终允许的网站
  about: 你选择过“始终”的网站。移除后会重新询问。
  read: 阅读
  act: 阅读和操作
blocked:
  title: 屏蔽的网站
  about: 无论你允许了什么，智能体都不能打开、读取或操作这些网站及其子域名。
  site: 要屏蔽的网站
  add: 屏蔽
paired:
  title: 已配对的智能体
  about: 可以操作此浏览器的程序，名称由它们自行提供。移除后需要重新配对。
secrets:
  title: 机密
  about: 模型只能看到占位符，真实内容只会填入指定的网站。机密以未加密形式保存在此浏览器的配置中，不会被导出。
  add: 添加机密
  name: 名称
  address: 网站
  addressHint: 粘贴登录页的地址。机密只在该主机上有效。
  value: 内容
  badName: 名称只能由文字、数字、点和连字符组成，不含空格，最长 60 个字符。
  exists: 已有名为 {name} 的机密，请先移除它。
  tooShort: 机密至少需要 {count} 个字符。
