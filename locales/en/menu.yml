tab: Let agent handle this tab
selection: Ask agent about this text
link: Let agent handle this link
