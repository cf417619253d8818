arcade-how-kingpin = 볼링 200점
arcade-how-elephant = 카드 맞추기에서 긴 콤보
arcade-how-tipster = 우승할 차 맞히기
