language: en
summary: An agent that does real work in your own browser, with the model you choose.
open: Open Tabwright
