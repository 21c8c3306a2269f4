message: 消息
placeholder:
  idle: 描述任务。@ 提及标签页，/ 使用命令
  running: 发消息即可调整方向
  waiting: 输入你的回答
send: 发送
attach: 添加附件
mention: 提及标签页
useTab: 使用此标签页
suggestions: 建议
tooLarge: '{name} 超过 {limit} MB，未能添加。'
notSent: 未能发送。{cause}
