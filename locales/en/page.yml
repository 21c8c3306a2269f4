inControl: Tabwright is working in this tab
