discord_board_as_text = The board is shown as text because I lack the **Attach Files** permission here.
discord_file_left_out = I can't send the file because I lack the **Attach Files** permission here.
discord_file_too_large = I can't send the file because it is larger than Discord allows here.
discord_private_bot = This bot is private, and doesn't play here.
