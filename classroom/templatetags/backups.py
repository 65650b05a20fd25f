from django import template

from classroom.accounts.backup_download import owns_the_laptop

register = template.Library()
register.filter(owns_the_laptop)
