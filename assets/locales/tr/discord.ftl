discord_board_as_text = Burada **Dosya Ekle** iznim olmadığı için tahta metin olarak gösteriliyor.
discord_file_left_out = Burada **Dosya Ekle** iznim olmadığı için dosyayı gönderemiyorum.
discord_file_too_large = Dosya, Discord'un burada izin verdiği boyuttan büyük olduğu için gönderemiyorum.
discord_private_bot = Bu bot özeldir ve burada oynamaz.
