## Names

name_ai = Dama Bot
name_ai_at = Dama Bot ({ $strength })
name_with_colour =
    { $name } ({ $colour ->
         [white] Beyaz
        *[black] Siyah
    })
name_anyone = isteyen herkes
name_forgotten = Eski oyuncu
game_title = Oyun { $game }: { $white } – { $black }
thread_starter = ♟ { $title }
caption_move = Hamle
game_heading =
    {"**"}Oyun { $game }** · ⚪ { $white } · ⚫ { $black }{ $rules ->
         [federation] {" "}· Federasyon kuralları
        *[plyyard] {""}
    }{ $rated ->
         [yes] {" "}· puanlı
        *[no] {""}
    }

## A running game

introduction =
    • Burada hiçbir taş çapraz gitmez: taşlar her iki renkteki karelerde ileri veya yana gider.
    • Taş almak zorunludur: düz atlarsın ve alabileceğin en çok taşı almalısın.
    • Son sıraya ulaşan taş dama olur ve yatay ya da dikey olarak istediği kadar gider.
player_played =
    { $player } { $route } oynadı{ $taken ->
         [0] {""}
        *[other] , { $taken } taş aldı
    }{ $crowns ->
         [yes] {" "}ve damaya çıktı
        *[no] {""}
    }.
turn_ai = Dama Bot düşünüyor…
turn_player =
    { $player }, **sıra sende** ({ $colour ->
         [white] Beyaz
        *[black] Siyah
    }).
turn_must_capture =
    { $taken ->
         [1] Taş almak zorundasın.
        *[other] { $taken } taş almak zorundasın.
    }
turn_how_to = Aşağıdan bir taş seç veya `/move { $route }` gibi bir hamle yaz.
deadline_is = Son hamle zamanı: { $deadline }.
deadline_reminder = ⏳ Süren dolmak üzere. Son hamle zamanı: { $deadline }.
deadline_overdue =
    ⌛ Süre doldu ({ $deadline }). Hâlâ oynayabilirsin, ancak { $player } { $may_claim ->
         [yes] artık süreden kazanabilir
        *[no] oyunu iptal edebilir
    }.
deadline_overdue_theirs =
    ⌛ Süre doldu ({ $deadline }); { $player } { $may_claim ->
         [yes] süreden kazanabilir
        *[no] oyunu iptal edebilir
    }.
deadline_closing = Kimse bir şey yapmazsa oyun sonuçsuz kapatılacak: { $closing }.
draw_countdown = Taş alınmaz veya damaya çıkılmazsa oyun { $plies } yarım hamle sonra berabere biter.
news_draw_declined = { $player } beraberliği reddetti.
news_takeback_declined = { $player } geri almayı reddetti.
news_taken_back = { $player } bir hamlesini geri aldı.
news_hinted = 💡 { $player } ipucu aldı.
offer_draw = 🤝 { $player } beraberlik teklif ediyor. { $other }, kabul ediyor musun?
offer_takeback = ↩ { $player } { $route } hamlesini geri almak istiyor. { $other }, kabul ediyor musun?

## The end

end_no_pieces = 🏆 **{ $winner } kazandı**: { $loser } tüm taşlarını kaybetti.
end_no_moves = 🏆 **{ $winner } kazandı**: { $loser } hamle yapamıyor.
end_resigned = 🏆 **{ $winner } kazandı**: { $loser } pes etti.
end_claimed = 🏆 **{ $winner } kazandı**: { $loser } süreyi aştı.
end_agreed = 🤝 Anlaşmayla **berabere**.
end_no_progress = 🤝 **Berabere**: { $plies } yarım hamle boyunca taş alınmadı, damaya çıkılmadı.
end_one_against_one = 🤝 **Berabere**: iki tarafın da birer taşı kaldı.
end_repetition = 🤝 **Berabere**: aynı konum üçüncü kez oluştu.
end_aborted = Oyun iptal edildi ve sayılmayacak.
end_abandoned = Bu oyuna kimse dönmedi; oyun kapatıldı ve sayılmayacak.
end_stopped = Bir yönetici oyunu bitirdi. Oyun sayılmayacak.
end_voided = Bir yönetici sonucu iptal etti. Oyun sayılmayacak.
rating_change = { $player }: { $rating } ({ $change })
end_too_short_to_rate = Puanlanmadı: aynı iki oyuncunun, ikisi de { $moves } hamle yapmadan biten oyunlarından günde yalnızca biri puanlanır.

## Descriptions of a picture

alt_board =
    Türk daması tahtası, sıra { $colour ->
         [white] Beyazda
        *[black] Siyahta
    }.
alt_side =
    { $colour ->
         [white] Beyaz
        *[black] Siyah
    }: { $pieces }.
alt_men = { $count } taş ({ $squares })
alt_kings = { $count } dama ({ $squares })
alt_no_pieces = taş yok
alt_played =
    { $colour ->
         [white] Beyazın
        *[black] Siyahın
    } hamlesi: { $squares }.
alt_arrow = Bir ok şu karelerden geçiyor: { $squares }.
alt_wrong_arrow = Kural dışı bir hamle şu karelerden geçiyor: { $squares }.
alt_bad_arrow = Kurallara uygun ama kötü bir hamle şu karelerden geçiyor: { $squares }.
alt_victims = Alınan: { $victims }.
alt_selected = Seçili: { $squares }.
alt_targets = İşaretli: { $squares }.
alt_wrong_squares = Yanlış olarak işaretli: { $squares }.
alt_animation = { $plies } yarım hamlelik bir Türk daması oyununun animasyonu.
