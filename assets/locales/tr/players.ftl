## A player's games

games_none = Açık oyunun yok. `/play` ile bir oyun başlat.
games_heading = **Oyunların**: { $count } açık, { $waiting } tanesi seni bekliyor
games_against = Oyun { $game }, rakip: { $player }
games_you_challenged = senin meydan okuman
games_challenges_you = **sana meydan okuyor**
games_your_move = **sıra sende**
games_offer_waits = **bir teklif bekliyor**
games_their_move = sıra rakipte
games_due = son hamle zamanı { $deadline }

## Ratings

profile_empty = { $player } burada henüz oyun bitirmedi.
profile_unrated = Henüz puanlı oyun yok.
profile_rating =
    { $live ->
         [yes] Saatli oyun puanı
        *[no] Puan
    }: { $games } puanlı oyundan sonra **{ $rating }**{ $provisional ->
         [yes] , henüz geçici
        *[no] {""}
    }
profile_against_people = İnsanlara karşı: { $record }
profile_against_ai = Yapay zekâya karşı: { $record }
profile_against = { $player } karşısında: { $record }
tally = { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
leaderboard_empty = Burada henüz kimsenin puanı yok. Bir grupta ya da kanalda `/play` ve `rated` ile birine meydan oku.
leaderboard_heading =
    {"**"}Sıralama** · { $live ->
         [yes] saatli oyunlar
        *[no] yazışmalı oyunlar
    }
leaderboard_line = { $rank } { $player } · { $rating } · { $record }
leaderboard_provisional = ≈ işareti, puanın henüz geçici olduğunu gösterir. Sonuçlara insanlara karşı puansız oyunlar da dahildir.

## Settings

settings_overview =
    { $changed ->
         [yes] Kaydedildi. Ayarların şöyle:
        *[no] Ayarların; değiştirmek için `/settings` komutuna bir seçenek ver:
    }
    Dil (`language`): { $spoken }
    Bildirimler (`notices`): { $notices }
    Tahta (`board`): { $board }
    Dokunarak seçilen hamleyi onayla (`confirm`): { $confirm }
    Zorunlu hamleyi benim için oyna (`autoplay`): { $autoplay }
    Meydan okumalar (`challenges`): { $challenges }
    Otomatik zorluk (`adaptive`): { $adaptive }
    Genel sıralamada adım görünsün (`leaderboard`): { $leaderboard }
    Engellenenler (`block`): { $blocked }
on_or_off =
    { $on ->
         [yes] açık
        *[no] kapalı
    }
nobody = kimse yok
admin_overview =
    {"**"}Bu kulüp**
    Kurallar (`rules`): { $rules }
    Yapay zekânın varsayılan ayarı (`level`, `strength`): { $strength }
    Dil (`language`): { $spoken }
    Günün bulmacası (`puzzle`): { $puzzle }
    Kimler turnuva düzenleyebilir (`organisers`): { $organisers }
    Buradan rakip arayanlar kimlerle eşleşir (`seeks`): { $seeks }
    Yasaklılar (`bar`): { $barred }
admin_threads =
    İnsanlar arası her oyuna alt başlık (`threads`): { $threads }
    Yapay zekâya karşı her oyuna bir alt başlık (`ai_threads`): { $ai_threads }
admin_ended = Oyun { $game } sonuçsuz bitirildi.
admin_voided = Oyun { $game } artık sonuçlarda ve puanlarda sayılmıyor.
admin_voided_player =
    { $count ->
         [0] { $player } adlı oyuncunun burada sonucu yok.
        *[other] { $player } adlı oyuncunun { $count } sonucu artık skorlara ve puanlara sayılmıyor.
    }
admin_no_result = Bu oyunun iptal edilecek bir sonucu yok.

## Being forgotten

confirm_forget = Bütün verilerin silinsin mi? Ayarların, puanların, ilerlemen, çalışmaların ve yapay zekâya karşı oyunların kalıcı olarak silinir. Süren oyunlarında pes etmiş sayılırsın; oyunların rakiplerinde adın olmadan kalır.
forgotten = Tamam, bütün verilerin silindi.
forget_nothing = Saklanan hiçbir verin yok.
