studies = reports
