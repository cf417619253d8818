cards-not-a-spot = 카드 한 장의 행과 열을 입력하세요. 예: 1,2
cards-off-table = 판을 벗어난 자리입니다. 행은 1~{ $rows }, 열은 1~{ $columns }입니다.
cards-taken = 이미 가져간 카드입니다. 다른 카드를 고르세요.
cards-same-card = 같은 카드를 두 번 골랐습니다. 다른 카드를 고르세요.
