## The challenge's message

challenge_to = ⚔ { $invited }, **{ $challenger } sana** Türk damasında meydan okuyor (oyun { $game }).
challenge_open = ⚔ **{ $challenger }** Türk daması için **rakip arıyor** (oyun { $game }). Herkes kabul edebilir.
challenge_colours = ⚪ Beyaz: { $white } · ⚫ Siyah: { $black }
challenge_time =
    { $time } · { $rated ->
         [yes] puanlı
        *[no] puansız
    }
challenge_set_position = Oyun, gösterilen konumdan başlar.
challenge_expires = Son kabul: { $when }
challenge_accepted = ⚔ { $challenger } meydan okudu, { $player } kabul etti. Oyun { $game } başladı.
challenge_declined = { $challenger } meydan okudu, { $player } reddetti.
challenge_withdrawn = { $challenger } meydan okumasını geri çekti.

## Refusals

open_with_opponent = Açık meydan okuma herkes içindir. `open` veya `opponent` seçeneğini kaldır.
challenge_needs_server = İkinizin de oyunu görebileceği bir grupta ya da kanalda meydan oku. Buradan yapay zekâyla oynayabilir ya da `/play invite:true` ile birini davet edebilirsin.
challenge_yourself = Kendine meydan okuyamazsın. Yapay zekâyla oynamak için `opponent` seçeneğini kaldır.
challenge_a_bot = Diğer botlar oynayamaz. Yapay zekâyla oynamak için `opponent` seçeneğini kaldır.
takes_no_challenges = { $player } meydan okuma kabul etmiyor.
already_playing = Bu rakiple burada zaten böyle bir oyunun var. Bir kanalda aynı kişiyle bir saatli, bir de yazışmalı oyun oynayabilirsin.
challenge_is_gone = Bu meydan okuma artık açık değil.
challenge_is_taken = Bu meydan okumayı başkası kabul etti.
challenge_is_yours = Bu senin meydan okuman; başkasının kabul etmesi gerekiyor.
challenge_not_for_you = Bu meydan okuma sana değil. `/play` ile kendi oyununu başlat.
challenge_not_yours = Yalnızca meydan okuyan geri çekebilir.
opponent_is_gone = Bu rakip artık kayıtlı değil.

## What became of it, where that was not decided on its message

challenge_was_accepted = ⚔ Meydan okuma kabul edildi. Oyun { $game } başladı.
challenge_was_declined = Meydan okuma { $game } reddedildi.
challenge_was_withdrawn = Meydan okuma { $game } geri çekildi.
challenge_has_expired = Meydan okumanın ({ $game }) süresi doldu.

## To the challenger

challenge_sent = Meydan okuman gönderiliyor.
challenge_not_pinged = Önceki meydan okuman için bildirim gittiğinden yenisi gönderilmedi.
