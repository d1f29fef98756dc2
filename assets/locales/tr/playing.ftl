## Finding the game

no_game_here = Burada oyunun yok. `/play` ile bir oyun başlat.
no_finished_game = Bu kanalda henüz bitmiş bir oyunun yok.
no_such_game = Burada böyle bir oyun yok. Önerilerden birini seç.
game_is_gone = Bu oyun artık yok.
private_elsewhere = Bu bilgi gizli, oysa yanıtı buradaki herkes görür. Kendi kanalında ya da benimle özel sohbette sor.
which_game = Hangi oyunu kastediyorsun?
game_moved_on = Oyun ilerledi. Şimdiki durum böyle.
not_your_game = Bunu yalnızca bu oyunun oyuncuları yapabilir. `/play` ile kendi oyununu başlat.
game_not_begun = Oyun başlamadı: meydan okuma hâlâ açık.
game_is_over = Bu oyun bitti.
not_your_turn = Sıra sende değil: { $player } oynayacak.

## Starting a game

position_is_over = Bu konumda oyun zaten bitmiş. Oynanacak hamlesi olan bir konum ver.
rated_against_ai = Yapay zekâya karşı oyunlar puanlı olmaz. Bir `opponent` belirt veya `rated` seçeneğini kaldır.
rated_from_position = Özel konumdan başlayan oyunlar puanlı olmaz. `position` veya `rated` seçeneğini kaldır.
replace_ai_game = Burada zaten yapay zekâyla oynuyorsun (oyun { $game }). Pes edip yenisini başlatmak ister misin?
game_has_begun = Oyun { $game } başladı.

## Moving

you_played = { $route } oynadın.
now_to_move = Şimdi { $player } oynayacak.
move_is_ambiguous = Bu, { $count } farklı hamleye uyuyor. Hangisini kastediyorsun?
moves_for =
    { $player } oynayacak ({ $colour ->
         [white] Beyaz
        *[black] Siyah
    }).
legal_steps =
    { $count ->
         [1] Tek geçerli hamle
        *[other] Geçerli { $count } hamle
    }: { $moves }
legal_captures =
    { $count ->
         [1] Oynanması gereken hamle
        *[other] Seçilebilecek { $count } hamle var. Her biri
    } { $taken } taş alıyor:
pick_piece = Bir taş seç.
pick_target = { $square } karesindeki taş nereye gitsin?
pick_next_jump = Şimdilik { $route }. Sonra nereye atlasın?
pick_not_yours = { $square } karesinde taşın yok. Hamlede başlangıç ve varış karesi yazılır.
pick_other_must_capture = { $square } karesindeki taş şimdi oynayamaz: en çok taş alan hamleyi yapmalısın.
pick_cannot_move = { $square } karesindeki taşın gidecek yeri yok.
confirm_move = { $route } oynansın mı?
is_that_a_move = Hamlen bu mu? Henüz bir şey oynanmadı.
not_a_move = Burada bir hamle bulamadım. `e3-e4` gibi bir hamle yaz ya da `/help` komutuna bak.
text_withheld = Bu mesajı okuyamıyorum. Hamle için tahtanın altındaki düğmeleri ya da `/move` komutunu kullan veya beni (rolümü değil) etiketleyip `e3-e4` gibi bir hamle yaz.
no_exercise_here = Burada açık bir dersin ya da bulmacan yok. `/learn` ya da `/puzzle` ile açabilirsin.

## Offers and endings

nothing_to_take_back = Geri alabileceğin bir hamle yok.
you_took_back = { $route } hamlesini geri aldın.
you_offered_draw = Beraberlik teklif ettin. { $player } kabul edebilir veya hamle yaparak reddedebilir.
you_asked_takeback = Hamleni geri almak istedin. { $player } onaylarsa geri alınacak.
offer_still_stands = Teklifin hâlâ geçerli.
offer_once_a_move = Bunu zaten sordun. Sonraki hamleden sonra yine sorabilirsin.
offer_is_yours = Bu senin teklifin; rakibinin kabul etmesi gerekiyor.
you_withdrew_offer = Teklifini geri çektin.
you_declined_offer = Reddettin.
you_accepted_offer = Kabul ettin.
confirm_resign = Pes ediyor musun (oyun { $game })? { $player } kazanacak.
confirm_abort = Henüz iki taraf da oynamadığı için oyun { $game } puanlanamaz. İptal edilsin mi? Oyun sayılmayacak.
you_resigned = Pes ettin.
claim_on_own_turn = Süresi dolan sensin. Hâlâ hamle yapabilirsin.
you_claimed = Süreden kazandın.
cancelled = Tamam, hiçbir şey değişmedi.

## Hints

no_hints_when_rated = Puanlı oyunda ipucu yoktur. Oyun bitince `/review` ile inceleyebilirsin.
position_from_rated_game = Bu konum puanlı oyununa ({ $game }) çok benziyor; o oyun ilerleyene kadar analiz edilemez.
hint_looking = 💡 Hamle arıyorum…
hint_move = 💡 { $route } hamlesini dene.
hint_wins_in = { $moves } hamlede kesin kazanıyor.
hint_loses_in = En iyi oyuna karşı yine de { $moves } hamlede kaybedersin.
hint_exact_win = Oyun sonu tablolarına göre kesin sonuç: kazanıyorsun.
hint_exact_loss = Oyun sonu tablolarına göre kesin sonuç: en iyi oyuna karşı kaybediyorsun.
hint_exact_draw = En iyi oyunla kesin sonuç beraberlik.
hint_level = Oyun aşağı yukarı dengede.
hint_ahead =
    { $clearly ->
         [yes] Açıkça
        *[no] Biraz
    } öndesin.
hint_behind =
    { $clearly ->
         [yes] Açıkça
        *[no] Biraz
    } geridesin.

## History and plans

history_at =
    { $ply ->
         [0] Başlangıç konumu.
        *[other] Adım { $ply } / { $plies }.
    }
nothing_to_animate = Animasyon için henüz hamle yok.
too_long_to_animate = Bu oyun, burada gönderebileceğim bir GIF için fazla uzun. `/export` komutunda `format:pdn` ile tamamını alabilirsin.
plan_heading = **Oyun { $game } için plan.** Bunu yalnızca sen görüyorsun.
plan_pick =
    { $colour ->
         [white] Beyaz
        *[black] Siyah
    } için bir hamle dene.
plan_ends_game = Oyun burada biterdi.
plan_is_full = Bir plan bundan uzun olamaz.
plan_how_to_save = Rakibin hamlesini ve senin yanıtını içeren bir varyantı kaydedebilirsin: o hamle gelirse yanıtın hemen oynanır.
plans_saved = Koşullu hamlelerin:
plan_saved = Kaydedildi. Rakibin bu varyanta girerse yanıtın hemen oynanır.
plans_dropped = Koşullu hamlelerin silindi.
