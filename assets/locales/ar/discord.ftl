discord_board_as_text = الرقعة معروضة نصًا لأنني لا أملك هنا صلاحية **Attach Files** (إرفاق الملفات).
discord_file_left_out = لا أستطيع إرسال الملف لأنني لا أملك هنا صلاحية **Attach Files** (إرفاق الملفات).
discord_file_too_large = لا أستطيع إرسال الملف لأنه أكبر مما يسمح به ديسكورد هنا.
discord_private_bot = هذا البوت خاص، ولا يلعب هنا.
