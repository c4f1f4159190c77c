import cv2

# On pictures this small, threads only take cores from other tests.
cv2.setNumThreads(1)
