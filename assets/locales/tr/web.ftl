## Screens

web_title = Dama: Türk daması
web_new_game = Yeni oyun
web_settings = Ayarlar
web_not_found = Bu adreste bir şey yok.
web_no_such_game = Bu oyun artık yok ya da gizli. Oyun seninse sohbetinde bota `/web` yaz.
web_how_to_sign_in = Burada oynamak için sohbetinde bota `/web` yaz ve verdiği bağlantıyı aç.
web_link_expired = Bu bağlantı kullanılmış ya da süresi dolmuş. Yenisi için bota `/web` yaz.
web_not_for_guests = Misafir olarak yalnızca davet edildiğin oyunları oynayabilirsin. Gerisi için botla bir sohbette konuş.
web_unusable_name = En çok { $most } karakterlik, içinde harf ya da rakam olan bir ad yaz.
web_watch_link = İzlemek isteyenler için bağlantı
web_first_move = İlk hamle süreden düşmez, ama { $seconds } sn içinde yapılmalı.
web_to_next_game =
    { $is_offered ->
         [yes] Rövanş teklifi var
        *[no] Sonraki oyuna git
    }
web_no_games = Açık oyunun yok.
web_finished_games = Biten oyunlar
web_your_name = Adın
web_as_guest = Hesap gerekmez. Bu tarayıcı oyununu hatırlar; { $days } gün girmezsen kaydın silinir.
web_join_in_chat = Sıra sana geldiğinde haber almak istersen bu kodu botla sohbetinde `/join` ile gir: { $code }
web_start = Başla
web_start_together = Birlikte başla
web_against_ai = Yapay zekâya karşı
web_at_one_screen = Bu ekranda iki kişi
web_friend_name = Diğer oyuncunun adı
web_friend = Arkadaş
web_strength = { $number } / { $most }
web_your_colour = Rengin
web_clock = Saat
web_no_clock = Yok
web_player = Oyuncu
web_save = Kaydet
web_saved = Kaydedildi.
web_sign_out = Çıkış yap
web_playing_as = { $name } adıyla oynuyorsun.
web_puzzles = Bulmacalar
web_lessons = Dersler
web_analysis = Analiz
web_editor = Konum diz
web_edit_or_paste = Diz veya yapıştır
web_editor_help = Bir taş seç ve koymak istediğin karelere dokun. Bir taşı taşımak için sürükle, kaldırmak için tahtanın dışına bırak.
web_clear_board = Tahtayı temizle
web_start_position = Başlangıç konumu
web_side_to_move = Hamle sırası
web_paste = Ya da bir konum (FEN) veya oyunlar (PDN) yapıştır
web_open_pasted = Aç
web_file = Ya da bir PDN dosyası seç
web_open_file = Dosyayı aç
web_stage_progress = { $stage }: { $passed } / { $count }
web_course_go_on =
    { $is_new ->
         [yes] Kursa başla
        *[no] Kursa devam et
    }
web_lesson_state =
    { $is_passed ->
         [yes] ✓ { $number }. ders, tamamlandı
        *[no] { $number }. ders
    }

## The page's own words

page_board = Tahta
page_moves = Hamleler
page_menu = Menü
page_type_move = Hamleni yaz: e3-e4 gibi
page_play = Oyna
page_flip = Tahtayı çevir
page_mute = Sesi kapat
page_unmute = Sesi aç
page_theme = Açık ya da koyu
page_first = Başa dön
page_previous = Bir hamle geri
page_next = Bir hamle ileri
page_last = Sona git
page_cancel = Vazgeç
page_copy = Kopyala
page_copied = Kopyalandı
page_too_long = Bu çok uzun. İzin verilen karakter sayısı:
page_too_large = Bu dosya çok büyük. İzin verilen boyut (KiB):
page_unreadable = Dosya okunamıyor. Yeniden seç.
page_reconnecting = Yeniden bağlanılıyor…
page_empty = boş
page_erase = Taşı kaldır
page_selected = seçili
page_target = gidilebilir
page_premove = ön hamle
page_white_man = beyaz taş
page_white_king = beyaz dama
page_black_man = siyah taş
page_black_king = siyah dama
