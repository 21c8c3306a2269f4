language: zh-CN
summary: 在你自己的浏览器里替你办事的智能体，模型由你选择。
open: 打开 Tabwright
