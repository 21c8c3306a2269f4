no_model: No model is chosen yet. Choose one in the model settings.
no_key: This provider needs an API key. Add yours in the model settings.
bad_key: The provider rejected the API key. Check that it is complete, still active, and from this provider.
bad_url: No model API answers at that base URL. It starts with http:// or https:// and usually ends in /v1.
no_credit: The account is out of credit. Top it up with the provider, or choose another model.
rate_limited: The provider is limiting requests. Wait a little, or choose another model.
unknown_model: The provider has no model of that name. Choose one from its list.
no_tools: This model cannot call tools, which the agent needs. Choose one that can.
origin_refused: The server refuses browser extensions. For Ollama, set OLLAMA_ORIGINS=chrome-extension://* and restart it.
unreachable: Could not reach the provider. Check your connection and the base URL, and that a local server is running.
server_error: The provider had an error of its own. Try again in a moment.
stalled: The model stopped responding. Try again, or choose a faster model.
cut_off: The model’s reply was cut off. Try again.
context_full: This chat does not fit in the model’s context. Start a new chat, or use a model with a larger one.
refused: The provider refused the request. Reword it, or choose another model.
internal: Something went wrong in Tabwright. The chat is kept, so you can retry.
