no_model: 还没有选择模型。请在模型设置中选择。
no_key: 这个服务商需要 API 密钥。请在模型设置中填写。
bad_key: 服务商拒绝了这个 API 密钥。请确认它完整、仍然有效，且属于这个服务商。
bad_url: 这个接口地址上没有模型 API。地址应以 http:// 或 https:// 开头，通常以 /v1 结尾。
no_credit: 账户额度已用完。请到服务商处充值，或换一个模型。
rate_limited: 服务商正在限制请求频率。请稍等，或换一个模型。
unknown_model: 服务商没有这个名称的模型。请从列表中选择。
no_tools: 这个模型不支持工具调用，而智能体需要它。请换一个支持的模型。
origin_refused: 服务器拒绝了浏览器扩展的请求。如果是 Ollama，请设置 OLLAMA_ORIGINS=chrome-extension://* 后重启。
unreachable: 无法连接服务商。请检查网络和接口地址；如果是本地服务，请确认它已启动。
server_error: 服务商出现了内部错误。请稍后重试。
stalled: 模型没有响应。请重试，或换一个更快的模型。
cut_off: 模型的回复被中途切断。请重试。
context_full: 对话超出了模型的上下文长度。请开始新对话，或换一个上下文更长的模型。
refused: 服务商拒绝了这个请求。请换个说法，或换一个模型。
internal: Tabwright 出现了内部错误。对话已保留，可以重试。
