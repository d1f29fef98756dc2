## Commands

about_tournament_edit = Başlamadan önce turnuvanın koşullarını değiştir
about_tournament_ready = Yoklamaya katıl ya da lig oyununa hazır olduğunu bildir
about_tournament_pause = Sen sürdürene kadar yeni oyun başlamasın
about_tournament_invite = Birini turnuvana davet et
about_tournament_invited = Davet edilecek kişi
about_tournament_substitute = Birinden bir oyuncunun yerini almasını iste
about_tournament_replaced = Yerini bırakan oyuncu
about_tournament_replacement = Yerini alması istenen kişi
about_tournament_round = Bu turdan sonraki sıralamayı göster
about_tournament_break = Turlar arasındaki ara, örneğin 5dk, ya da elle (saatli oyunda varsayılan 2dk)
about_tournament_every = Başlangıçtan itibaren sabit tarihlerde turlar, örneğin 7 gün
about_tournament_weekly = Her hafta yinelensin, sezon tablosu tutulsun

## Buttons

button_join_or_check_in = Katıl veya yoklama ver
button_ready = Hazırım
button_not_ready = Şimdi değil
button_begin_round = Turu başlat
button_pause = Duraklat
button_resume = Sürdür
button_pair_again = Turu yeniden eşle
button_change_terms = Koşulları değiştir
button_save_terms = Kaydet ve oyunculara bildir
button_start_as_planned = Planlandığı gibi başlasın
button_all_rounds = Tüm turlar
button_standings_then = Tur sonu sıralaması
button_show_game = Oyunu göster

## Terms

tournament_evening =
    { $evening ->
         [1] { $name }
        *[other] { $name }, { $evening }. akşam
    }
tournament_no_break = ara yok
tournament_break = { $length } ara
tournament_manual_break = turlar elle başlatılır
tournament_every = tur başına { $length }
tournament_weekly =
    { $is_weekly ->
         [yes] her hafta
        *[no] bir kerelik
    }
tournament_days = { $count } gün
tournament_hours = { $count } saat
tournament_minutes = { $count } dakika
tournament_seconds = { $count } saniye
tournament_edit = Değiştirmek için bir ayara dokun. Ad veya tam başlangıç saati için `/tournament edit` komutunu kullan.
tournament_new_terms = Koşullar değişti. Herkesin kaydı geçerli.
tournament_nothing_changed = Koşulları zaten böyle.
tournament_invalid_pace = `break` için en çok 14 günlük bir süre (örneğin `2m`), `0` ya da `manual` yaz. `every` için 10 saniye ile 90 gün arasında bir süre yaz, örneğin `7d`.
tournament_break_with_every = Turların ya aralarında bir ara ya da sabit tarihleri olur. `break` veya `every` seçeneğini kaldır.
tournament_at_once_has_no_pace = Tüm oyunlar aynı anda oynanırken turlar arasında ara veya tarih olmaz. `break` ve `every` ya da `all_at_once` seçeneğini kaldır.
tournament_weekly_with_dates = `weekly` bütün turnuvayı yineler, `every` ise tek turnuvayı birkaç tarihe yayar. Birini seç.

## The check-in, breaks and pauses

tournament_has_check_in = Kısa süre önce yoklama alacağım.
tournament_checking_in = Yoklama: **{ $present }/{ $count }**.
tournament_check_in_now = Yalnızca yoklama verenler eşlenir. Duyuruda adının yanında ✓ yoksa **Buradayım** düğmesine dokun.
tournament_you_checked_in = Kayıtlısın ve yoklaman alındı. Başlangıç: { $when }.
tournament_too_few_checked_in = Şimdiye kadar yoklama veren oyuncu sayısı ikiden az.
tournament_left_out =
    Yoklama vermediği için dışarıda kalan: { $count }.{ $may_join ->
         [yes] {" "}Sonraki tur için hâlâ katılabilirler.
        *[no] {""}
    }
tournament_put_off = En az iki oyuncu gerektiği için başlayamadı ve bir hafta ertelendi. Başlangıç: { $when }.
tournament_break_until = ☕ **Ara.** { $round } başlangıcı: { $when }.
tournament_break_is_manual = ☕ **Ara.** { $round }, düzenleyen başlatınca başlar.
tournament_paused = ⏸ **Duraklatıldı.** Düzenleyen sürdürene kadar yeni oyun başlamaz.
tournament_is_paused = duraklatıldı
tournament_next_round = Sonraki tur: { $when }.
confirm_open_check_in = Bazı oyuncular bir süre önce kaydoldu. Yoklama açılsın mı? Turnuva iki dakika sonra ya da sen yeniden başlatınca, burada olanlarla başlar.
confirm_begin_round = { $round } şimdi başlasın mı?
confirm_pause = Turnuva duraklatılsın mı? Süren oyunlar devam eder, yenisi başlamaz.
confirm_resume = Turnuva sürdürülsün mü?

## Leagues

tournament_round_is_open = { $round } açıldı.
tournament_play_by = Turun bitişi: { $when }.
tournament_get_ready = Sen de rakibin de **Hazırım** düğmesine dokununca oyununuz başlar. Oynanmazsa oynamayı deneyen kazanır.
tournament_opponent_is_ready = { $opponent }, rakibin { $player } oyuna hazır ve { $minutes } dakika bekleyecek.
tournament_you_are_ready = { $game } oyununa hazırsın. Rakibin de hazır olunca hemen başlar; { $minutes } dakika buralarda ol.
tournament_you_are_not_ready = Yeniden hazır olana kadar oyunun başlamayacak.
tournament_both_ready = İkiniz de hazırsınız; oyununuz başlıyor.
tournament_nothing_to_play = Şu anda hazır olmanı bekleyen bir oyun veya yoklama yok.
tournament_unplayed = { $round }: bu oyunlar oynanmadı.
confirm_extend_league = Bu tur, bitişinden sonraki tarihe kadar uzatılsın mı? Sonraki tüm turlar birer tarih kayar.
confirm_force_league = Tur şimdi bitirilsin mi? İki tarafın da hamle yaptığı süren oyun berabere biter; başlamamış oyunu oynamayı deneyen kazanır.

## A weekly tournament's season

tournament_season_table =
    { $is_final ->
         [yes] Sezonun son tablosu
        *[no] Sezon tablosu
    }
tournament_season_record = akşam: { $evenings }, birincilik: { $wins }
tournament_season_is_empty = Bu sezon henüz hiçbir akşam oynanmadı.
confirm_new_season_table = Sezon bitirilsin mi? Son tablosunu paylaşırım ve bu akşam { $season }. sezonun ilk akşamı olur.
confirm_cancel_weekly = Yeni bir akşam da açılmaz.

## Invitations and substitutes

tournament_how_to_invite = `/tournament invite` ve `/tournament substitute` ile birini oynamaya çağırabilirsin.
tournament_invited = { $player }, düzenleyen seni oynamaya davet ediyor.
tournament_invited_as_substitute = { $player }, düzenleyen senden { $other } yerine oynamanı ve onun sonuçlarını devralmanı istiyor.
tournament_invitation_sent = { $player } adlı kişiye turnuvanın kanalında soruyorum. Kabul edene kadar hiçbir şey değişmez.
tournament_invitation_answered =
    { $player } daveti { $accepts ->
         [yes] kabul etti
        *[no] reddetti
    }.
tournament_invitation_is_closed = Bir davet, ben paylaşamadan kapandı.
tournament_no_invitation = Bu davet senin için değil ya da artık geçerli değil.
tournament_already_invited = Bu kişiye zaten soruldu. Yalnızca bir kez sorarım.
tournament_invitee_is_entered = Bu kişinin bu turnuvada zaten bir yeri var.
confirm_withdraw_invitation = { $player } adlı kişinin daveti geri alınsın mı?

## Corrections

confirm_result =
    { $old } yerine **{ $new }** yazılsın mı? İki oyuncuya da bildirilir.{ $is_running ->
         [yes] {" "}Oyunları biter.
        *[no] {""}
    }{ $pairs_again ->
         [yes] {" "}Sonraki tur bu sonuca dayanıyorsa yeniden eşlenir.
        *[no] {""}
    }
tournament_result_set = { $white }, { $black }: düzenleyen sonucunuzu girdi. { $round }: **{ $game }**
confirm_pair_again = { $round }, şimdiki sonuçlara ve oyunculara göre yeniden eşlensin mi? Açılmış tahtaları kapatılır.
tournament_round_has_begun = Bu turda bir oyun başladığı için eşleşmeler olduğu gibi kalıyor.

## The log

tournament_log_check_in = { $by } yoklamayı açtı.
tournament_log_began_round = { $by }, { $round }. turu başlattı.
tournament_log_paused = { $by } turnuvayı duraklattı.
tournament_log_resumed = { $by } turnuvayı sürdürdü.
tournament_log_paired_again = { $by }, { $round }. turu yeniden eşletti.
tournament_log_changed_terms = { $by } koşulları değiştirdi.
tournament_log_replaced = { $by }, { $player } adlı oyuncunun yerini aldı.

## Columns on the page

tournament_column_white = Beyaz
tournament_column_black = Siyah
tournament_column_result = Sonuç
tournament_column_evenings = Akşam
tournament_column_wins = Birincilik
