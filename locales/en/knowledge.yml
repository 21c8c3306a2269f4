notes:
  title: Site notes
  about: Tips that the model is shown when it enters a site. Write your own, or save one that it proposes after a task.
  add: Add a note
  site: Site
  text: Note
  badSite: That is not a site’s address. Write it like shop.example.com.
  exists: '{site} has a note already. Edit that one.'
  tooLong: A note holds at most {limit} characters.
servers:
  title: MCP servers
  about: Tools such as your mail or a web search, which the agent uses instead of clicking through a site.
  add: Add a server
  name: Name
  url: URL
  urlHint: A Streamable HTTP endpoint.
  token: Bearer token (if it needs one)
  connect: Test and add
  added: 'Added, with these tools: {tools}'
  exists: A server with that name or URL is there already.
  failed: Could not connect. Check the URL and the token.
