provider: 服务商
custom: 其他
baseUrl: 接口地址
baseUrlHint: 任何兼容 OpenAI 接口的服务。
key: API 密钥
optionalKey: API 密钥（如需要）
keySaved: 已保存，粘贴新密钥即可替换
getKey: 获取密钥
forgetKey: 删除密钥
model: 模型
modelName: 模型名称
listing: 正在加载列表…
otherModel: 其他模型…
advanced: 高级
seesImages: 发送截图
compact: 精简工具（适合小模型）
context: 上下文长度（token）
automatic: 自动
'on': 是
'off': 否
test: 测试并保存
saveAnyway: 仍然保存
works: 已保存。模型用时 {time}作出回应。
savedUntested: 已保存，但未通过测试。
local:
  find: 没有密钥？查找本机模型
  running: 找到了 {name}。
  empty: 其中还没有模型：请先下载一个，再重新查找。
  use: 使用 {model}
  none: 没有找到。请启动 Ollama 或 LM Studio 的服务，再重新查找。
chat:
  title: 对话模型
  text: 它负责规划并执行任务，读到的页面内容会发送给它。
vision:
  title: 视觉模型
  text: 用于在画布和图片中找到要点击的位置。默认使用对话模型（如果它能看图）。
  separate: 为视觉单独指定模型
budget:
  title: 单条消息的上限
  text: 达到任一上限时，智能体会暂停、说明剩余的工作，并等你点击“继续”。
  steps: 步数
  tokens: Token 数
