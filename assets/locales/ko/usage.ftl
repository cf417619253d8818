usage-computer-plays-one = '--players 2'와 '--computer'는 함께 쓸 수 없습니다. 컴퓨터는 한 사람만 상대합니다.
# Only characters that EUC-KR has.
usage-needs-utf8 = escape-room은 { $charset } 대신 UTF-8이 필요합니다. 터미널 인코딩을 UTF-8로 바꾸고 다음과 같이 설정하세요: { $setting }
usage-output-format = { $file }: 목록은 CSV나 JSON으로만 저장할 수 있습니다. 파일 이름을 .csv나 .json으로 끝내거나 --csv 또는 --json을 붙이세요.
usage-output-database = { $file }: 데이터베이스가 쓰는 파일이라 저장하지 않았습니다. --output에 다른 이름을 쓰세요.
usage-output-not-a-file = { $file }: 일반 파일이 아니라서 저장하지 않았습니다. --output에 파일 이름을 쓰세요.
usage-output-unwritable = { $file }에 저장할 수 없습니다: { $cause }. 엑셀 등에서 열어 두었다면 닫거나, --output에 다른 이름을 쓰세요.
