title: 工作流
description: 无需模型即可运行的已保存步骤。在侧边栏输入 /record 录制，或在智能体完成任务后输入 /save 名称。
name: 名称
import: 导入
runNamed: 运行 {name}
exportNamed: 导出 {name}
saved: 已保存。输入 /{name} 即可运行
noTab: 请先在此窗口打开一个网页。
unfinished: 智能体未完成任务。对话保存在侧边栏的历史记录中。
preview: '{name} 的前几行'
rowsDone: 共 {rows} 行，已完成 {done} 行。
rowsEarlier: 之前已完成、未重复发送的行数：{rows}
leftOut: 文件中未使用的行：{rows}
inDoubt: 以下各行可能已提交，也可能没有，请核对：{rows}
refused: 页面拒绝了以下各行：{rows}
listWhole: 已导出整个列表。行数：{rows}
listPart: 仅导出部分列表（{cause}）。行数：{rows}
tools:
  title: 此页面的工具
  list: 导出表格
  markdown: 存为 Markdown
  record: 录制工作流
commands:
  save: 将此对话的步骤保存为工作流
  needsName: 请加上名称，例如 /save 新建工单。
status:
  queued: 正在启动
  running: 运行中
  ok: 已完成
  failed: 失败
  stopped: 已停止
  interrupted: 已中断
  missed: 已错过
about:
  stopped: 最后一步可能已经执行。使用同一文件再次运行，会从停止处继续。
  interrupted: Tabwright 在运行期间重启，最后一步可能已执行，也可能没有。该步骤未被重复。
  missed: 当时浏览器已关闭或休眠，或上一次运行尚未结束。不会补运行。
repair:
  change: 第 {step} 步已修复：{from} 现为 {to}。
  keep: 保存修复
  drop: 放弃
recorder:
  title: 正在录制此标签页
  ended: 录制的标签页已关闭
  about: 不会录制密码。
  save: 停止并保存
  discard: 放弃
secret:
  needed: 需要密钥 {name}
  onlyOn: 仅在 {origin} 上填入。
  elsewhere: 需要密钥 {name}。请在安全设置中添加。
  save: 保存密钥
run:
  start: 运行
  sheet: 或按文件逐行运行
  columns: CSV 或 XLSX，需包含以下列：{names}
  fixed: 所有行使用同一个 {name}
  again: 之前发送过的行也重新执行
editor:
  description: 说明
  defaults: 输入及其默认值
  step: 第 {number} 步
  up: 上移{name}
  down: 下移{name}
  add: 添加步骤
schedules:
  title: 定时任务
  description: 浏览器打开时，按设定时间在后台标签页中运行工作流或提示词。
  add: 新建定时任务
  what: 运行内容
  aPrompt: 给智能体的提示词
  prompt: 提示词
  when: 重复
  time: 时间
  cron: Cron 表达式
  cronHint: 分、时、日、月、星期，例如 30 8 1 * *
  sites: 允许使用的网站
  sitesHint: 其他网站一律拒绝，且绝不付款。
  destroys: 允许删除或移除内容的步骤
  badSite: “{site}”不是有效的网站。
  needsFile: 此工作流需要文件，而定时任务无法选择文件。
  never: 该时间永远不会到来。
  next: 下次：{time}
  paused: 已暂停
  pause: 暂停
  resume: 恢复
  runNow: 立即运行
  menu: '{name} 的操作'
  history: 历史记录
repeat:
  hourly: 每小时
  daily: 每天
  weekdays: 周一至周五
  mon: 每周一
  tue: 每周二
  wed: 每周三
  thu: 每周四
  fri: 每周五
  sat: 每周六
  sun: 每周日
  custom: 自定义
