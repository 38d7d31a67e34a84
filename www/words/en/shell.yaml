# What every element may have.
dismiss: Dismiss
retry: Try again
save: Save a picture
# This can stop the other problems’ words from loading.
problems:
  missing_part: Could not load {address}. Check the connection. If the site has been updated, reload the page.
