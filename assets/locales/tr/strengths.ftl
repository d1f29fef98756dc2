## Choosing the AI's strength

ai_strength =
    { $is_level ->
         [yes] seviye
        *[no] güç
    } { $number }
strengths_and_levels = 1 ile 20 arasında bir güç seç. Altı seviye şu güçlere denk gelir: { $levels }.
level_with_strength = `level` ya da `strength` seçeneklerinden yalnızca birini ver. İkisi aynı şeyi kaba ve ince adımlarla söyler: seviye { $level }, güç { $strength } demektir.
adaptive_with_strength = `adaptive` ile gücü ben seçerim. Ya onu ya da `level` ve `strength` seçeneklerini kaldır.
only_against_ai = { $name } yapay zekâya karşı oyunlar içindir, bu yüzden onu dikkate almadım.
days_against_ai = Yapay zekâya karşı oyunda gün sınırı yoktur, bu yüzden `days` seçeneğini dikkate almadım.

## The adaptive opponent

adaptive_mark = uyumlu
adaptive_chosen =
    Senin için gücü { $strength } olarak seçtim. { $counts ->
         [yes] Kazanırsan artar, kaybedersen azalır; oyun sırasında hiç değişmez.
        *[no] Özel konumdan başlayan oyun bunu değiştirmez.
    }
adaptive_up =
    📈 Gücümü artırıyorum: sonraki oyunda { $after } olacak.{ $is_aided ->
         [yes] {" "}İpucu ya da geri almayla kazanılan oyun gücümü yalnızca bir artırır.
        *[no] {""}
    }
adaptive_down = 📉 Gücümü azaltıyorum: sonraki oyunda { $after } olacak.
adaptive_stays = Sonraki oyunda gücüm yine { $after } olacak.
adaptive_unmoved = Bu oyun senin için seçtiğim gücü değiştirmez.

## In a profile

profile_strength = • Güç { $strength }: { $record }
profile_strength_and_level = { $strength } (seviye { $level })
profile_highest_beaten = İpucu ve geri alma olmadan yenilen en yüksek güç: { $strength }
profile_adaptive = Uyumlu rakibinin sonraki gücü: { $strength }
