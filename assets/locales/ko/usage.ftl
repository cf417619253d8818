usage-computer-plays-one = '--players 2'와 '--computer'는 함께 쓸 수 없습니다. 컴퓨터는 한 사람만 상대합니다.
# Only characters that EUC-KR has.
usage-needs-utf8 = escape-room은 { $charset } 대신 UTF-8이 필요합니다. 터미널 인코딩을 UTF-8로 바꾸고 다음과 같이 설정하세요: { $setting }
