"""One thin script a page. Streamlit skips this file."""
