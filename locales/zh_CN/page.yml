inControl: Tabwright 正在此标签页中工作
