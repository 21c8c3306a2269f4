tab: 让助手处理此标签页
selection: 就所选文字询问助手
link: 让助手处理此链接
