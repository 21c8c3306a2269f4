tidy:
  label: 整理我的标签页
  working: 正在整理标签页…
  done: 标签页已整理好
  nothing: 没有需要整理的标签页。
  fallback: 模型没有给出可用的方案，因此已按网站分组。
  closed:
    1: 已关闭 1 个标签页：
    n: 已关闭 $1 个标签页：
  blank: 空白
  duplicate: 重复
  keep: 完成
  undo: 撤销
  undone: 标签页已恢复原状。
  failed: 未能完成：{cause}
ended:
  title: 要关闭这个标签组吗？
  agent: '{agent} 已经用完了。'
  yours: 你自己的标签页不会关闭，会回到原来的位置。
  keep: 保留
  close: 关闭
