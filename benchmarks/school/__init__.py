"""The parts of the classroom benchmark."""
