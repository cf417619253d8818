race-rounds-not-number = 횟수는 다른 문자 없이 숫자로만 입력하세요.
race-rounds-none = 횟수는 1 이상이어야 합니다.
race-rounds-many = 횟수가 너무 많습니다. { $most }회까지 달릴 수 있습니다.
race-no-such-car = 이 경주에서는 고를 수 없는 차입니다.
