## Commands

about_tournament = Turnuvaya katıl, turnuva izle veya düzenle
about_tournament_create = Bu kanalda yeni bir turnuva duyur
about_tournament_join = Bir turnuvaya kaydol
about_tournament_leave = Bir turnuvadan ayrıl
about_tournament_start = Turnuvanı veya sonraki turunu şimdi başlat
about_tournament_standings = Puan tablosunu veya eşleşmeleri göster
about_tournament_export = Bir turnuvayı dosya olarak al
about_tournament_manage = Oyuncu çıkar, sonuç gir, turu uzat veya bitir, turnuvayı iptal et
about_tournament_tournament = Birden çok turnuva varsa hangisi
about_tournament_name = Turnuvanın adı
about_tournament_format = Nasıl oynanacağı (varsayılan: lig usulü)
about_tournament_rounds = İsviçre sisteminde tur sayısı (varsayılan: oyuncu sayısına göre)
about_tournament_days = Hamle başına gün, 1 ile 14 arası (varsayılan 3)
about_tournament_start_time = Kendiliğinden ne zaman başlayacağı, örneğin 2 saat, 19:00 veya cumartesi 19:00
about_tournament_rated = Oyunlar puanlı olsun mu
about_tournament_thread = Her oyun için ayrı bir alt başlık açılsın mı
about_tournament_double = Lig usulünde herkes iki kez karşılaşsın
about_tournament_all_at_once = Lig usulünde tüm oyunlar aynı anda başlasın
about_tournament_time_off = İzin, turnuvadaki süreleri durdursun mu (varsayılan: evet)
about_tournament_tie_breaks = Bu oyuncunun eşitlik bozma puanlarının nasıl oluştuğunu göster
about_tournament_export_format = Dosyanın türü
about_tournament_remove = Turnuvadan çıkarılacak oyuncu
about_tournament_result = Sonucu girilecek oyunun numarası
about_admin_organisers = Kimler turnuva düzenleyebilir
about_post_for_all = Kanaldaki herkese göster
about_watch = Burada süren oyunları listele
choice_round_robin = Lig usulü
choice_swiss = İsviçre sistemi
choice_knockout = Eleme usulü
choice_trf = TRF: eşlendirme programları için
choice_all_games = PDN: tüm oyunlar
choice_csv = CSV: hesap tablosu için sıralama
choice_anyone = herkes
choice_managers = yalnızca yöneticiler

## Buttons

button_new_tournament = ＋ Yeni turnuva
button_create_tournament = Oluştur
button_rounds = Tur sayısı
button_rounds_by_players = Oyuncu sayısına göre
button_start_on_command = Ben başlatınca
button_start_in_minutes = { $count } dakika sonra başlasın
button_start_in_hours = { $count } saat sonra başlasın
button_start_in_days = { $count } gün sonra başlasın
button_tournament_join = Katıl
button_tournament_leave = Ayrıl
button_tournament_withdraw = Çekil
button_tournament_start = Başlat
button_bye =
    { $is_wanted ->
         [yes] Tur { $round }: oynamayacağım
        *[no] Tur { $round }: yine de oynayacağım
    }
button_standings = Sıralama
button_cross_table = Metin olarak puan tablosu
button_tie_breaks = Eşitlik bozma
button_pairings = Oyunlar
button_players = Oyuncular
button_export = Dışa aktar
button_log = Yapılan değişiklikler
button_post_for_all = Herkese göster
button_manage = ⚙ Yönet
button_remove_a_player = Oyuncu çıkar
button_remove = Turnuvadan çıkar
button_set_a_result = Sonuç gir
button_extend_round = Turu uzat
button_force_round = Turu bitir
button_next_season = Yeni sezon
button_move_here = Buraya taşı
button_cancel_tournament = Turnuvayı iptal et
button_do_it = Evet, onaylıyorum

## Terms

tournament_unnamed = Turnuva { $number }
tournament_name =
    { $season ->
         [1] { $name }
        *[other] { $name }, { $season }. sezon
    }
tournament_round_robin =
    { $is_double ->
         [yes] Çift devreli lig usulü
        *[no] Lig usulü
    }{ $is_all_at_once ->
         [yes] , tüm oyunlar aynı anda
        *[no] {""}
    }
tournament_swiss =
    { $rounds ->
         [0] İsviçre sistemi
        *[other] İsviçre sistemi, { $rounds } tur
    }
tournament_knockout = Eleme usulü
tournament_rated =
    { $rated ->
         [yes] puanlı
        *[no] puansız
    }
tournament_threads =
    { $threads ->
         [yes] her oyuna bir alt başlık
        *[no] alt başlık yok
    }
tournament_time_off =
    { $allowed ->
         [yes] izin kullanılabilir
        *[no] izin kullanılamaz
    }
tournament_round_robin_ties = Eşitlik bozma: aralarındaki sonuç, Sonneborn-Berger (SB), galibiyet sayısı.
tournament_swiss_ties = Eşitlik bozma: Buchholz-1 (BH), Buchholz-2, Sonneborn-Berger, galibiyet sayısı.
tournament_knockout_ties = Her maçta renkler değiştirilerek iki oyun oynanır. Eşitlikte üçüncü oyun belirler: üst sıradaki oyuncu Siyah'la oynar ve ona beraberlik yeter.

## The card

tournament_organiser = Düzenleyen: { $player }
tournament_starts_at = **Kayıtlar açık.** Başlangıç: { $when }.
tournament_starts_on_command = Düzenleyen başlatana kadar **kayıtlar açık**.
tournament_progress = **{ $round }**: { $games } karşılaşmadan { $done } tanesi sonuçlandı.
tournament_round = Tur { $round }/{ $rounds }
tournament_all_rounds = Tüm turlar
tournament_knockout_round =
    { $players ->
         [2] Final
         [4] Yarı final
         [8] Çeyrek final
        *[other] Son { $players }
    }
tournament_won_by =
    { $count ->
         [0] Turnuva kazananı olmadan bitti.
         [1] 🥇 **Turnuvayı { $names } kazandı!**
        *[other] 🥇 **{ $names } birinciliği paylaştı!**
    }
tournament_was_cancelled = Turnuva iptal edildi.
tournament_cut_short = Kurallara uygun başka eşlendirme yapılamadığı için { $rounds }. tur son turdur.
tournament_players =
    { $count ->
         [0] Henüz oyuncu yok; { $most } kişilik yer var.
        *[other] Oyuncular ({ $count }{ $takes_entries ->
             [yes] /{ $most }
            *[no] {""}
        }): { $names }
    }
tournament_more_players = ve { $count } kişi daha
tournament_entrant =
    { $player }{ $has_left ->
         [yes] {" "}(turnuva dışı)
        *[no] {""}
    }
tournament_earlier_acts = • … (önceki { $count } işlem “Diğer” altında)
tournament_log_started = { $by } turnuvayı başlattı.
tournament_log_removed = { $by }, { $player } adlı oyuncuyu çıkardı.
tournament_log_result = { $by }, { $round }. turda bir sonuç girdi: { $game }.
tournament_log_extended = { $by }, { $round }. turu uzattı.
tournament_log_forced = { $by }, { $round }. turu erken bitirdi.
tournament_log_cancelled = { $by } turnuvayı iptal etti.
tournament_log_next_season = { $by } yeni sezonu açtı.
tournament_log_moved = { $by } turnuvayı başka bir kanala taşıdı.

## Announcements and standings

tournament_round_begins = { $round }: oyunlar başlıyor.
tournament_left_over =
    { $player } { $scores ->
         [yes] bu turu bay geçiyor ve { $points ->
             [1] bir
            *[other] { $points }
        } puan alıyor.
        *[no] bu turda dinleniyor.
    }
tournament_not_started = En az iki oyuncu gerektiği için başlayamadı. Kayıtlar açık kalıyor; düzenleyen daha sonra başlatabilir.
tournament_standings = Sıralama
tournament_standings_in = Sıralama · { $round }
tournament_standings_after = { $round } bitti
tournament_final_standings = Nihai sıralama
tournament_points_in_short = Puan
tournament_player_number = Oyuncu { $number }
tournament_bracket_bye = { $player } bay geçti
alt_standings =
    { $name }: { $is_bracket ->
         [yes] eşleşmeler
        *[no] puan tablosu
    }. Sıralama mesajda yazıyor.

## Tie-breaks

tournament_pick_a_player = { $count } oyuncu var. Ayrıntılar için birini seç.
tournament_rank = **{ $player }** · { $rank }. sıra · **{ $points }** puan
tournament_absent = katılmadı
tournament_bye = bay
tournament_round_value =
    { $round } { $against } · { $score } · değeri { $value }{ $cut ->
         [1] {" "}(iki Buchholz'da da sayılmaz)
         [2] {" "}(Buchholz-2'de sayılmaz)
        *[other] {""}
    }
tournament_swiss_figures =
    Bir oyunun değeri rakibin puanıdır; rakip çekildiyse sonraki turları beraberlik sayılır. Oyunsuz bir turun değeri oyuncunun kendi puanıdır, ama rakibin puanını ya da her turda beraberliğin getireceği puanı aşamaz.
    Buchholz bunların toplamıdır; önce kaçırılan turlar, sonra en düşükler çıkarılır. Buchholz-1: **{ $first }**, Buchholz-2: **{ $second }**
    Sonneborn-Berger, her turun değeri çarpı o turun sonucu: **{ $sonneborn_berger }**
    Galibiyet: **{ $wins }**
tournament_direct_encounter = Aynı puandaki { $count } oyuncuya karşı alınan puan: **{ $scores }**
tournament_sonneborn_berger = Sonneborn-Berger, her rakibe karşı sonuç çarpı o rakibin puanı: **{ $sum }**
tournament_wins = Galibiyet: **{ $wins }**

## Finding and creating

tournament_list =
    { $count ->
         [0] Burada henüz turnuva yok.
        *[other] **Turnuvalar**
    }
tournament_open_for_entry = kayıtlar açık
tournament_finished = bitti
tournament_cancelled = iptal edildi
no_tournament_here = Burada turnuva yok. `/tournament` ile bir tane oluşturabilirsin.
no_such_tournament = Burada böyle bir turnuva yok. Bu kanaldan açabileceklerini `/tournament` listeler.
no_such_tournament_game = Bu, bir turnuva oyununun numarası değil.
which_tournament = Hangi turnuvayı kastediyorsun?
tournament_draft = **Yeni bir turnuva.** Değiştirmek istediğin ayara dokun. Ad vermek için `/tournament create name:…` komutunu kullan.
tournament_created = Kayıtlar açıldı. Turnuvanın duyurusu bu kanala geliyor.
tournament_needs_server = Turnuva için oyuncuların ortak bir grubu ya da kanalı gerekir; onu orada oluştur.
tournament_only_managers_organise = Burada turnuvaları yalnızca yöneticiler oluşturur.
tournament_at_once_needs_days = Saatle tüm oyunlar aynı anda oynanamaz. Hamle başına gün seç ya da tur tur oynat.
tournament_only_for_round_robin = `double` ve `all_at_once` yalnızca lig usulü içindir. Bunları kaldır ya da `format` seçeneğini değiştir.
tournament_invalid_terms = Bir turnuva için saat ya da hamle başına 1 ile 14 gün gerekir; İsviçre sisteminde 1 ile 15 tur olur.
tournament_name_too_long = Turnuvanın adı en çok { $most } karakter olabilir.
tournament_start_unreadable = Bu başlangıcı okuyamadım. `30 dk`, `2 saat` veya `3 gün` gibi bir süre ya da `19:00`, `yarın 19:00` veya `20.3.2027 19:00` gibi bir zaman yaz.
tournament_start_is_past = Bu başlangıç geçmişte kalıyor: { $when }.
tournament_start_too_far = Turnuva en geç bir yıl içinde başlamalı.
limit_tournaments = Burada aynı anda en çok { $most } turnuva düzenleyebilirsin. Önce birini bitir ya da iptal et.
limit_tournaments_on_server = Burada aynı anda en çok { $most } turnuva olabilir. Önce birinin bitmesi ya da iptal edilmesi gerekir.

## Taking part

tournament_you_joined =
    { $round ->
         [1] Kaydoldun. Oyunun başlayınca haber vereceğim.
        *[other] Kaydoldun; { $round }. turdan itibaren oynuyorsun. Oyunun başlayınca haber vereceğim.
    }
tournament_you_left = Turnuvadan ayrıldın.
tournament_already_in = Bu turnuvaya zaten kayıtlısın.
tournament_not_in = Bu turnuvada oynamıyorsun.
tournament_no_such_player = Bu kişi bu turnuvada değil.
tournament_entry_is_closed = Bu turnuvanın kayıtları kapandı.
tournament_is_full = Bu turnuva dolu: en çok { $most } oyuncu alıyor.
tournament_no_way_back = Bu turnuvadan çıkarıldın ve yeniden katılamazsın.
tournament_is_over = Bu turnuva sona erdi.
tournament_has_not_begun = Başlamadığı için sonuç yok.
tournament_moved_on = Bu artık turnuvanın durumuna uymuyor; hiçbir şey değişmedi. Son durumu `/tournament` gösterir.
confirm_withdraw =
    Çekilmek istiyor musun? Süren oyunlarını kaybedersin, şimdiye kadarki sonuçların kalır. { $may_return ->
         [yes] Oynanacak tur kaldıkça yeniden katılabilirsin.
        *[no] Geri dönemezsin.
    }
tournament_bye_noted =
    Sensiz eşlendirme yapılabilirse { $round }. turda oynamayacak ve { $scores ->
         [yes] { $is_half ->
             [yes] yarım puan alacaksın
            *[no] bir puan alacaksın
        }
        *[no] puan almayacaksın
    }.
tournament_bye_dropped = Tamam, { $round }. turda eşlendirileceksin.

## Organising

tournament_manage = Ne yapmak istersin? Yaptığın işlem duyuruda görünür.
tournament_only_organiser = Bunu yalnızca turnuvayı düzenleyen ve yöneticiler yapabilir.
tournament_too_few_players = Turnuva için en az iki oyuncu gerekir.
tournament_has_started = Bu turnuva zaten başladı.
tournament_round_is_closed = Eleme usulünde önceki bir turun sonucu, yalnızca sonraki turda bir oyun başlayana kadar değiştirilebilir.
tournament_met_again = Bu ikisinin başka bir turda oyunu var; İsviçre sistemi yalnızca bir oyuna izin verir. Buna ancak hükmen bir sonuç girilebilir.
tournament_game_needs_result = { $game } numaralı oyun bir turnuvaya ait ve turnuva için bir sonuç gerekiyor. Bitirmek için numarasını `/tournament manage result:…` komutuna yaz ve sonucu seç.
tournament_channel_is_closed = Turnuvanın kanalına yazamıyorum, bu yüzden bunu sana gönderiyorum. Turnuvayı taşımak için başka bir kanalda `/tournament manage` komutunu kullan.
tournament_keeps_voided_result = Turnuva sıralamasında sonuç, `/tournament manage result:…` ile başka bir sonuç girilene kadar geçerli kalır.
tournament_done = Tamam.
tournament_which_result = Sonucu seç. İkinci sıradakiler hükmendir: `+` oynamadan kazanır. Süren oyun biter ve kimsenin oyuncu puanı değişmez.
confirm_start_tournament = Turnuva { $count } oyuncuyla şimdi başlasın mı?
confirm_remove_player = { $player } çıkarılsın mı? Süren oyunlarını kaybeder, şampiyon olamaz ve yeniden katılamaz.
confirm_extend_round = Süren her oyunda sırası gelen oyuncuya { $days } gün daha verilsin mi?
confirm_force_round =
    Tur şimdi bitirilsin mi? İki tarafın da hamle yaptığı oyunlar berabere biter. Diğerlerini sırası gelen oyuncu hükmen kaybeder; rakibi de gelmediyse ikisi de kaybeder.{ $is_knockout ->
         [yes] {" "}Maçta önde olan, eşitlikte ise üst sıradaki oyuncu tur atlar.
        *[no] {""}
    }
confirm_force_all = Tüm oyunlar aynı anda oynandığı için **turnuvanın tamamı biter**. İki tarafın da oynadığı oyun berabere sayılır; ötekilerde sırası gelen hükmen kaybeder, rakibi de gelmediyse ikisi de kaybeder. Şimdi bitirilsin mi?
confirm_cancel_tournament = Turnuva iptal edilsin mi? Süren oyunları sonuçsuz biter ve kazananı olmaz.
confirm_next_season = Bu kanalda aynı ayarlarla { $season }. sezon açılsın mı?
confirm_move_here = Turnuva bu kanala taşınsın mı? Duyurusu ve yeni oyunları burada olur.
tournament_which_export = TRF eşlendirme programları içindir; PDN tüm oyunları, CSV ise sıralamayı içerir.
tournament_export_unfinished = Henüz bitmeyenler dosyada yer almıyor.
tournament_has_no_games = Bu turnuvada henüz oyun oynanmadı.

## Elsewhere

tournament_match_game =
    { $game ->
         [3] belirleyici oyun; beraberlikte Siyah tur atlar
        *[other] oyun { $game }/2
    }
tournament_deadline_is_final = süreyi aşan kaybeder
end_forfeited = 🏆 **{ $winner } hükmen kazandı**: { $loser } oyuna gelmedi.
end_both_forfeited = **İki taraf da kaybetti**: oyuna kimse gelmedi.
check_in_wanted = { $player }, **Buradayım** düğmesine dokun. İlk hamle gelmezse yalnızca burada olan oyuncu kazanır.
button_check_in = Buradayım
checked_in =
    Burada olduğun kaydedildi. { $is_mover ->
         [yes] Sıra sende.
        *[no] Sıra rakibinde ({ $opponent }).
    }
tournament_left_over_absent =
    { $player } bu turu bay geçiyor. { $is_last ->
         [yes] Son oyununa gelmediği için puan almıyor.
        *[no] Puanı ancak sonraki oyununa gelirse alır.
    }
end_withdrew = 🏆 **{ $winner } kazandı**: { $loser } artık turnuvada değil.
end_adjudicated = Turnuvayı düzenleyen bu oyunu bitirdi. Kimsenin oyuncu puanı değişmez.
end_awarded = 🏆 Turnuvayı düzenleyenin kararıyla **{ $winner } kazandı**. Kimsenin oyuncu puanı değişmez.
no_hints_in_tournament = Turnuva oyununda ipucu yoktur. Oyun bitince `/review` ile inceleyebilirsin.
no_takebacks_in_tournament = Turnuva oyununda hamle geri alınmaz.
no_abort_in_tournament = Turnuva oyunu iptal edilemez.
position_from_tournament_game = Bu konum turnuva oyununa ({ $game }) çok benziyor; o oyun ilerleyene kadar analiz edilemez.
profile_titles = 🥇 Şampiyonluklar ({ $count }): { $names }
watch_heading =
    { $count ->
         [0] Burada süren oyun yok. `/play` ile bir oyun başlat.
        *[other] **Süren oyunlar**: { $count }
    }
watch_move = { $number }. hamle
watch_needs_server = Bu komut bir grubun ya da sunucunun oyunlarını listeler; onu orada kullan. Kendi oyunların için `/games` var.
