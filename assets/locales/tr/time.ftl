## Commands and their parameters: at most 100 characters each

about_clock = Saatli oyun için: kişi başı dakika ve hamle başına eklenen saniye, örneğin 5+3
about_leaderboard_live = Yazışmalı oyunların değil, saatli oyunların puanları
about_timeoff = Hamle sürelerini birkaç günlüğüne durdur
about_timeoff_days = Şu andan itibaren kaç gün; 0 iznini bitirir

## Time controls

time_days = Hamle başına { $days } gün
time_clock =
    ⏱ { $clock }: kişi başı { $minutes } dakika{ $seconds ->
         [0] {""}
        *[other] , her hamlede { $seconds } saniye eklenir
    }
clock_unreadable = Saati dakika ve hamle başına eklenen saniye olarak yaz, örneğin `5+3`: 1 ile { $minutes } dakika arası ve en çok { $seconds } saniye.
clock_with_days = Bir oyun ya saatle ya da hamle başına günle oynanır. `clock` veya `days` seçeneğini kaldır.
button_other_ladder =
    { $live ->
         [yes] ⏱ Saatli oyunlar
        *[no] 📅 Yazışmalı oyunlar
    }

## A live game

clocks = ⏱ ⚪ { $white } · ⚫ { $black }
clock_runs_out = süre bitiyor: { $when }
clock_first_move = ilk hamle en geç: { $when }
clock_is_held = ⏸ Kısa bir kesinti oldu; kimsenin süresinden gitmedi. Saat on saniye bekliyor.
move_came_too_late = Bu hamle, süren dolduktan sonra geldi.

## Time off

time_off_of = 🏖 { $player } izinde, süresi işlemiyor. Dönüşü: { $until }.
time_off_about = İzindeyken yazışmalı oyunlardaki sürelerin durur ve rakiplerin bunu görür. İzni yasaklayan turnuvalarda ve süresi zaten dolmuş oyunlarda geçerli değildir.
time_off_left =
    Yıllık { $most } günlük izninden { $days ->
         [0] hiç kalmadı
        *[other] { $days } gün kaldı
    }.
time_off_running = 🏖 İzindesin, sürelerin işlemiyor. İzin bitişi: { $until }. Yine de hamle yapabilirsin. Erken dönersen kalanını sonra kullanabilirsin.
button_time_off = { $days } gün izin al
button_end_time_off = Döndüm
