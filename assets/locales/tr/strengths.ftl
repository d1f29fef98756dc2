## Choosing the AI's strength

ai_strength =
    { $is_level ->
         [yes] seviye
        *[no] güç
    } { $number }
pick_strength = Yapay zekânın gücünü seç: 1 en kolay, 20 en zor.
level_with_strength = `level` ya da `strength` seçeneklerinden yalnızca birini yaz: ikisi de yapay zekânın ne kadar iyi oynayacağını belirler.
adaptive_with_strength = `adaptive` ile gücü ben seçerim. Ya onu ya da `level` ve `strength` seçeneklerini kaldır.
only_against_ai = { $name } yapay zekâya karşı oyunlar içindir, bu yüzden onu dikkate almadım.
days_against_ai = Yapay zekâya karşı oyunda gün sınırı yoktur, bu yüzden `days` seçeneğini dikkate almadım.

## The adaptive opponent

adaptive_mark = otomatik zorluk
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

profile_strength =
    • { $is_level ->
         [yes] Seviye
        *[no] Güç
    } { $number }: { $record }
profile_highest_beaten =
    İpucu ve geri alma olmadan yenilen en yüksek { $is_level ->
         [yes] seviye
        *[no] güç
    }: { $number }
profile_adaptive = Otomatik zorlukta sıradaki güç: { $strength }
