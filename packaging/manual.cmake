# The manual as it lies in the repository, so that the links between its pages hold.
function(install_manual folder)
  file(GLOB front_pages "${PROJECT_SOURCE_DIR}/README*.md")
  install(FILES ${front_pages} DESTINATION "${folder}")
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_SOURCE_DIR}/rules" DESTINATION "${folder}")
endfunction()
