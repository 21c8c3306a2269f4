title: 步骤
count:
  1: 1 步
  n: $1 步
fields:
  1: 1 个字段
  n: $1 个字段
earlier:
  n: 之前的 $1 步
status:
  failed: 失败
  in_doubt: 未确认
  stopped: 已停止
doubt: 任务在这一步被中断，无法确定它是否已生效。这一步没有被重复执行。
sent: 请求
result: 结果
screenshot: 页面截图
use: 使用
unknown: 尝试未知操作
page:
  snapshot: 阅读页面
  snapshot_read: 继续阅读
  find: 查找
  get: 查看
  find_elements: 列出匹配的元素
  find_attributes: 读取属性
  check_exist: 检查是否存在
  navigate: 打开
  go_back: 后退
  go_forward: 前进
  go_reload: 刷新页面
  wait: 等待
  pause: 等待页面
  scroll: 滚动
  scroll_up: 向上滚动
  scroll_down: 向下滚动
  scroll_top: 滚动到顶部
  scroll_bottom: 滚动到底部
  scroll_into_view: 滚动到
  scroll_to_text: 滚动到
  scroll_find: 滚动查找
  click: 点击
  hover: 悬停在
  focus: 聚焦
  fill: 填写
  type: 输入
  input_enter: 填写并提交
  replace_text: 修改
  press: 按下
  select_option: 选择
  fill_form: 填写
  submit_form: 填写并提交
  drag: 拖动
  upload: 上传到
  dialog: 确认对话框
  dialog_dismiss: 取消对话框
  mouse: 操作鼠标
  eval: 运行脚本
  batch: 批量执行
  extract_list: 导出列表
  extract_content: 读取正文
  screenshot: 截图
  save_pdf: 保存为 PDF
  click_vlm: 看图点击
session:
  create: 打开
  attach_current: 接管当前标签页
  list: 列出标签页组
  attach: 继续使用标签页组
  update: 更新标签页组
  release: 交还标签页
  close: 关闭标签页组
tab:
  list: 列出所用的标签页
  user_list: 列出你的标签页
  active: 查看当前标签页
  find_tab: 查找标签页
  open: 打开标签页
  activate: 切换标签页
  close: 关闭标签页
  attach: 接管标签页
  attach_batch: 将标签页分组
  detach: 交还标签页
  move: 移动标签页
  preview: 预览
  tidy: 整理标签页
network:
  start: 开始记录网络请求
  stop: 停止记录网络请求
  list: 列出网络请求
  detail: 查看网络请求
  console: 读取控制台
workflow:
  list: 列出工作流
  run: 运行工作流
  save: 保存工作流
  delete: 删除工作流
file:
  read: 读取文件
  write: 生成文件
errors:
  not_found: 页面上没有找到。
  ambiguous: 页面上有多个相符的元素。
  stale_ref: 页面在读取之后发生了变化。
  page_changed: 页面在这一步中发生了变化。
  not_visible: 它当时不可见。
  covered: 它被页面上的其他内容遮挡了。
  unstable: 它一直在移动。
  disabled: 它处于禁用状态。
  not_editable: 它无法编辑。
  value_rejected: 页面没有接受这个值。
  no_effect: 没有产生任何效果。
  dialog_open: 有一个对话框正在等待回应。
  navigation_failed: 页面未能加载。
  page_unresponsive: 页面没有响应。
  tab_closed: 标签页已被关闭。
  tab_crashed: 标签页已崩溃。
  timeout: 等待超时。
  declined: 你没有允许这一步。
  invalid_input: 模型的请求无效。
  unknown_action: 模型请求了不存在的操作。
  script_failed: 脚本运行失败。
  file_not_allowed: 这个文件没有添加到对话中。
  no_vision_model: 需要视觉模型，可在设置中选择。
