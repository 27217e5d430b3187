"""The habits and planted mistakes that the referees of Parade and Push Man are held to.

They extend `tts_bridge.sim`, and know nothing of the referee. `evening.play_evening` is the way in.
"""
