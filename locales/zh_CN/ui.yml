add: 添加
cancel: 取消
close: 关闭
copied: 已复制
copy: 复制
delete: 删除
download: 下载
edit: 编辑
remove: 移除
save: 保存
stop: 停止
confirmDelete: 删除“{name}”？
noUndo: 删除后无法恢复。
deleteNamed: 删除 {name}
editNamed: 编辑 {name}
removeNamed: 移除 {name}
