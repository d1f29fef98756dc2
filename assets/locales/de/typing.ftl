typed_which_reading = Bei { $words } bin ich nicht sicher und habe noch nichts getan. Was meinst du?
typed_did_you_mean = Meinst du { $meant }?
typed_ask_for_move = Welcher Zug? Tipp auf eine Figur oder schreib ihn, etwa `/move e3-e4`.
typed_ask_for_code = Wie lautet der Code der Einladung? Antworte auf diese Nachricht mit dem Code oder dem Link.
typed_for_you_alone = Die Antwort auf { $command } ist nur für dich. Tipp hier, um sie zu sehen.
typed_button_show = Anzeigen
