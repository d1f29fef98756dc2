typed_which_reading = { $words } ile ne demek istediğinden emin değilim, henüz bir şey yapmadım. Hangisi?
typed_did_you_mean = Şunu mu demek istedin: { $meant }?
typed_ask_for_move = Hamleni yaz: `/move e3-e4`. Bir taşa da dokunabilirsin.
typed_ask_for_code = Davetin kodu ne? Bu mesajı kodla ya da bağlantısıyla yanıtla.
typed_for_you_alone = { $command } cevabı yalnızca senin için. Görmek için dokun.
typed_button_show = Göster
