## Commands and their parameters: at most 100 characters each

about_vote = Bütün kanal birlikte oynasın, hamleler oylamayla seçilsin
about_vote_colour = Kanalın rengi; Beyaz başlar
about_vote_window = İlk oydan sonra oylama ne kadar sürsün: 10s ile 3d arası; normalde 1m
about_vote_invite = Başka bir kanalın bu kanala karşı oynayabileceği bir kod al

## The board

name_team =
    { $colour ->
         [white] Beyaz Takım
        *[black] Siyah Takım
    }
vote_call =
    🗳 **{ $colour ->
         [white] Beyazın
        *[black] Siyahın
    } hamlesi için oy verin.**
vote_theirs = { $team } oy veriyor.
vote_window = Oylama ilk oyla başlar ve { $length } sürer.
vote_closes = Oylar sayıma kadar gizli. Sayım: { $when }.
vote_introduction = Buradaki herkes düğmeyle ya da `/move` ile oy verebilir, verdiği oyu değiştirebilir. En çok oy alan hamle oynanır; eşitlikte ilk oy verilen hamle kazanır. Pes etmek ya da beraberlik için oyların üçte ikisi gerekir.
vote_tally = 📊 { $team } oyları: { $counts }
vote_count = { $choice } ({ $votes })
vote_choice_draw = beraberlik
vote_choice_resign = pes
vote_choice_others = diğer hamleler
vote_tie = Eşitlikte ilk oy verilen hamle oynanır.
vote_undecided = Hiçbir hamle oy almadı, üçte iki çoğunluk da çıkmadı; oylama yeniden başlıyor.
vote_passer_by = Bu kadar uzun bir oyunu tek başına bitirmek için üç hamlede oy vermiş olmak gerekir; oylama yeniden başlıyor.
vote_top_voters = 🎯 En iyi hamleye en çok oy verenler: { $players }
vote_top_voter = { $player } ({ $best }/{ $moves })
vote_button_pings = 🔔 Haber ver
vote_button_accept_draw = 🤝 Beraberliği kabul et
alt_voted_arrow = { $squares } karelerinden geçen hamlenin oy sayısı: { $votes }.

## A voter's answers. Telegram shows one of up to 70 characters without asking for a tap.

vote_cast = 🗳 Verdiğin oy: { $choice }. Değiştirmek için { $left } var.
vote_is_closed = Bu oylama kapandı. Oyunun durumu en yeni tahtada.
vote_button_change = Oyumu değiştir
vote_confirm_resign = { $game } numaralı oyunda pes etmek için oy verilsin mi? Bu, hamleye verdiğin oyu geçersiz kılar; oyların üçte ikisi gerekir.
vote_pings =
    { $is_on ->
         [yes] 🔔 Her hamlede haber vereceğim. Kapatmak için yine bas.
        *[no] 🔕 Bu oyunda artık haber vermeyeceğim.
    }
vote_seconds = { $count } saniye
vote_minutes = { $count } dakika
vote_hours = { $count } saat
vote_days = { $count } gün

## Channel against channel

vote_invitation = 🗳 **{ $challenger } başka bir kanalı** Türk damasına davet ediyor (oyun { $game }). İki kanal da hamlelerini oylamayla seçer.
vote_invitation_terms =
    Davet eden kanal { $colour ->
         [white] Beyazla
        *[black] Siyahla
    } oynar.
vote_invitation_code = Diğer kanaldaki herhangi biri bu kodu orada `/join` ile girebilir: { $code }
vote_invitation_on_discord = Discord'da, o kanalda: { $command }

## Refusals

vote_needs_channel = Oylamalı oyun, botun üye olduğu bir sunucunun kanalında ya da bir grupta oynanır.
vote_channel_is_playing = Bu kanal zaten { $game } numaralı oyunu oynuyor; aynı anda tek oyun oynanır.
vote_host_is_playing = Davet eden kanal şu an başka bir oyunda. O bitince kodu yeniden dene.
vote_own_channel = Bu davet bu kanalın kendi daveti. Kodu, karşısında oynamak istediğiniz kanalda gir.
vote_window_unusable = `window` için 10 saniye ile 3 gün arasında bir süre yaz, örneğin `30s`, `5m` ya da `1d`.
vote_only_in_its_channel = Yalnızca bu oyunu oynayan kanalda oy verilebilir.
vote_on_other_side = Bu oyunda senin tarafın { $team }; iki taraf için birden oy veremezsin.
vote_only_by_vote = Bu oyunu bütün kanal oynuyor. Yalnızca oy verebilirsin: bir hamleye, beraberliğe ya da pes etmeye.
vote_too_many_pinged = Her hamlede en çok { $most } kişiye haber verebilirim; bu sayı doldu.
position_from_vote_game = Bir kanal bu oyunu ya da buna çok benzeyen bir konumu oyluyor; şimdilik analiz edilemez.
